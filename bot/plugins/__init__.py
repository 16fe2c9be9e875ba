"""Plugins: loading them, what they are shown, and running them. Authors import `bot.api`."""
