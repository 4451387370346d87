"""The `unionmaze` command.

arguments.py, settings.py      its flags, and the maze and options that they ask for
commands.py                    main, generate, solve and book
teaching.py, quiz.py           sets and quiz
checking.py                    check, with submissions.py, processes.py, child.py and reports.py
console.py                     input, output, progress and exit status
"""
