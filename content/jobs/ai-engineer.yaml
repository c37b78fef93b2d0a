title: AI/ML Engineer
summary: Build and measure the models that tell an attack from an unusual day at work.
city: "{firstCity}"
employment: full-time
posted: 2025-09-04
sections:
  - title: A question you would own
    text: How do you measure a detector when attacks are rare and the labels arrive months late?
  - title: The work
    points:
      - Train and evaluate the behaviour baselines for users, hosts and services.
      - Turn each wrong verdict into a test that the next model must pass.
      - Make a model’s reasons readable to the analyst who has to act on them.
  - title: What to show us
    text: A model you ran in production, and how you learned that it had drifted.
sample: true
