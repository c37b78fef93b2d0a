title: Full Stack Developer
summary: Build the console in which an analyst reads an incident and approves a response.
city: "{firstCity}"
employment: full-time
posted: 2025-09-02
sections:
  - title: A question you would own
    text: How does a tired person read ten thousand events as one story, on a laptop, without waiting?
  - title: The work
    points:
      - Own features from the database query to the screen.
      - Keep the console fast with large incidents and slow connections.
      - Watch analysts use what you shipped, and mend what slows them.
  - title: What to show us
    text: Something you built from the query to the screen, and kept running.
sample: true
