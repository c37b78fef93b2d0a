# One sentence for a bar above every page. Left empty, there is no bar.
text:
# Where it leads, such as /tour, and its last day, such as 2027-03-31. Both are optional.
href:
until:
