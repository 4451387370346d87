"""The web page: what it remembers, what each event does, and what it shows.

    app.py                    the entrance: an event goes in, and what has changed comes out
    events.py                 a row for each view, and for each event that the views share
    shell.py                  holds the views' workspaces, and what they share
    workspace.py              the questions that every workspace answers
    maze/, sandbox/, lab/     a workspace each, with its own table of events
    view.py, protocol.py      what the page is sent, and its types

The other modules serve every view: links, the timeline, Practice, the canvas, the forest, files.
"""
