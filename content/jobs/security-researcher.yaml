title: Security Researcher
summary: Take attack techniques apart, and write the detections that catch them.
city: "{firstCity}"
employment: full-time
posted: 2025-09-03
sections:
  - title: A question you would own
    text: Which step of this technique can the attacker not do without, and what trace does it leave?
  - title: The work
    points:
      - Reproduce techniques in the lab, across endpoints, identities and cloud accounts.
      - Write detections, and try to slip past those of your colleagues.
      - Describe what you find, for customers and for the blog.
  - title: What to show us
    text: A write-up, a detection rule or a tool, with what it fails to catch.
sample: true
