"""The Schedule pane, and its three kinds of row."""
