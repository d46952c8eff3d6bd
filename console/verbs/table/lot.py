from console.verbs.table.verb import Verb

TITLE = "The used-ship lot"
VERBS = [
    Verb("market", "tools.lot.Market", "", "--port A --count 4 --scout-base"),
    Verb("inspect", "market.Inspect", "ship…", "2 --thorough"),
    Verb("buy", "market.Buy", "ship…", "2 --shares MCr1"),
    Verb("mortgage", "market.RecordMortgage", "", "--paid 120"),
    Verb("payoff", "market.PayOff"),
    Verb("sell", "market.Sell", "sum…", "MCr12"),
    Verb("fault list", "tools.lot.ListFaults"),
    Verb("fix", "faults.Fix", "fault…", "corrosion --hire"),
]
