title: Product Manager
summary: Decide what the agent may do unasked, and what a customer must see first.
city: "{firstCity}"
employment: full-time
posted: 2025-09-01
sections:
  - title: A question you would own
    text: What must a CISO see before letting software disable an account unasked?
  - title: The work
    points:
      - Interview analysts, CISOs and service providers about their working day.
      - Write down each problem and how we will know that it is solved.
      - Order the work with research and engineering.
  - title: What to show us
    text: A feature you cut, and the evidence that persuaded you.
sample: true
