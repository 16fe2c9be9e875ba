"""The planner: it compares futures, and takes the first steps of the best.

`choosing.weigh` picks a course, and `spending.spend` turns it into requests for the queue. Both are
pure functions of a snapshot.
"""
