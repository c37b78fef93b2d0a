path: /tour
name: Product Tour
title: "Product tour: replay an attack"
description: Step through ransomware, an insider or a cloud takeover. See signals become one incident, and decide what the agent may do. No sign-up.
blocks:
  - type: hero
    eyebrow: Product tour
    title: Replay an attack, and make the calls yourself
    text: This is a simulation with sample data. There is no sign-up.
    pattern: replay
  - type: tour
    scenarios:
      - ransomware
      - insider
      - cloud-takeover
    startingMode: hybrid
    minutesPerDecision: 6
    demo:
      title: Now try it on your own signals
      text: A demo starts from the attack that you picked here, and moves on to the tools that you run.
      label: Request a Demo
      form: tour-demo
