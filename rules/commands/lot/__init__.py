"""Commands of the used-ship lot, and of the faults that come with a used ship."""
