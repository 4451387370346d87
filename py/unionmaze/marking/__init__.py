"""A learner's own disjoint set, generator, solver, script or Percolation: run, watched and checked.

exercises/table.py has a row for each exercise, which names its run, its check and its replay.

Beside their code, in a worker or a process of its own:

    program.py, faults.py   run Python under limits, and say what went wrong
    languages/              one interface to their classes, in Python, Java or C++
    interfaces.py           infers how their disjoint set is made and called
    rules.py, referee.py    what a teacher requires, and what their finds should say
    given.py, cases.py      what it is handed, and what it is run on
    runs.py                 notes what it does, in a log
    checks/                 try it on many cases, and give a verdict
    service.py              the entrance

In the page, which trusts nothing that comes from there:

    log.py                  reads the log
    replays/                make a timeline of it

Both sides use flaws.py to say what is wrong with a maze or a path, and percolation/ for sites.
"""
