"""Running a student's answer in another process, which can reach nothing that matters.

    grader (launch, remote) --fork, please--> nursery --fork--> one answer (inside)
           ^------------------------- plain data ---------------------'

The nursery is a fresh Python that never sees a check, a solution or a submission. Every answer
gets its own copy of it, so nothing that one answer does is there for the next.
"""
