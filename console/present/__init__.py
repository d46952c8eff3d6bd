"""Words that every interface shares."""
