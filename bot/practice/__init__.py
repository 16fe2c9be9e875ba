"""The practice engine and its sparring partners."""
