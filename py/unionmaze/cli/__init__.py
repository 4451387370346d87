"""The `unionmaze` command.

arguments.py, settings.py      its flags, and the maze and options that they ask for
commands.py                    main, generate and book
solve.py                       solve
teaching.py, quiz.py           sets and quiz
applications.py                mst and percolate
check/                         check
console.py                     input, output, progress and exit status
"""
