"""The Sandbox tab, and the first of its three subjects: typed unions and finds.

sandbox.py               a text, the variant that runs it and the place in it, as one value
subject.py, text_box.py  what the three share: links, Undo, the forest, and events of the text
workspace.py, editing.py the operations themselves
"""
