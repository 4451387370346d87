"""The page's state, and what each event does to it. Start reading at app.py."""
