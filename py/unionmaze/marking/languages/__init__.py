"""One interface to a learner's classes, whatever their language.

submission.py          the interface
python.py              Python, in this process
java.py, cpp.py        Java and C++, each through a small driver; the command alone has these
driven.py, outline.py  what those two share: talking to a driver, and reading the source
"""
