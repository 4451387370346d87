"""The `check` command.

command.py, flags.py     the entrance, and the rules that its flags ask for
files.py, students.py    the files that a teacher means, in folders and ZIPs, and whose each is
programs.py              a source file with those that it needs
processes.py, child.py   check each program in a process of its own
reports.py, tables.py    what is said of each, and that as a table, JSON, CSV or Gradescope's file
"""
