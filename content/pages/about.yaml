path: /about
name: About Us
title: "About {name}: Connect. Protect. Simplify."
description: "{name} is a deep-tech cybersecurity company from India. Read why we build detection that explains itself, who leads us and how we are registered."
organization: true
blocks:
  - type: hero
    eyebrow: About Us
    title: Connect. Protect. Simplify.
    text: "{name} is a deep-tech security company from India. We build software that investigates an attack by itself and can tell you, afterwards, why it did what it did."
    layout: picture-below
    picture:
      type: mark
      title: Our three words, drawn as a kolam
      caption: Illustration. A kolam is drawn at South Indian doorsteps each dawn, by looping a line round a grid of dots.
      connect:
        title: Connect
        text: Each dot is something a tool saw. The line shows which of them belong together.
      protect:
        title: Protect
        text: Close a loop round the one that has gone bad. The rest keep working.
      simplify:
        title: Simplify
        text: Hand a person only the few that explain the whole.

  - type: prose
    eyebrow: Our company
    title: Why we build software that investigates
    paragraphs:
      - "Read the report on almost any breach and you will find the warnings in it: a sign-in here, a new service there, each logged on time by a tool that worked. What the company lacked was someone with the hours to read them together."
      - Few organisations can hire their way out of that. Experienced analysts are scarce, and a district hospital or a regional lender is bidding for them against the largest firms in the country.
      - So our software reads the warnings together. Software that can lock an account can also lock the wrong one, which is why a separate product, Ishwar, checks every action.
    facts:
      - title: We build
        text: "{name} XDR, AuraXP and Ishwar"
      - title: We work with
        text: Enterprises, smaller firms, government and the providers who guard them
      - title: We work from
        text: "{offices}"

  - type: statements
    pattern: purpose
    statements:
      - title: Our vision
        statement: A team of three should be as hard to breach as a team of three hundred.
        text: Attackers pick the easiest target. We want a small security budget to stop making you one.
      - title: Our mission
        statement: Give machines the routine of defence, and keep people in charge of it.
        text: Every conclusion comes with its evidence, every action is recorded, and the customer sets the limits.

  - type: leaders
    eyebrow: Leadership
    title: Who leads the company
    biographies:
      - role: Founder and CEO
        sample: true
        text: Ran security operations before starting the company, and remembers explaining to a board why an alert had waited all weekend. Decides what we build next, and still joins the review when a customer has had a bad night.
      - role: Co-founder and CTO
        sample: true
        text: "Came to security from machine learning and large data systems. Leads research and engineering, and holds one rule over both: a model ships only when an analyst can argue with its answer."
    blankName: Name to be added
    profileLabel: View profile
    sampleNote: These entries stand in for the leaders’ own names and biographies.

  - type: credentials
    eyebrow: Recognitions
    title: Certifications and registrations
    text: The details that a procurement team asks for first.
    link:
      label: How we handle your data
      href: /trust
    background: tint

  - type: call-to-action
    title: Ask us the hard questions
    text: Whether you want to buy the platform or help to build it, start with whatever you doubt most.
    actions:
      - label: Contact Us
        href: /contact?topic=About+the+company
      - label: Join Our Team
        href: /careers
