"""Commands of the purse, the ledger and the log."""
