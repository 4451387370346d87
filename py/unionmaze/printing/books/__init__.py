"""Worksheets and books.

sections.py, class_list.py       what was asked for
plan.py, names.py                which mazes are in one
book.py                          which page each is on, and the PDF or ZIP
sheets.py                        where things stand on a page
"""
