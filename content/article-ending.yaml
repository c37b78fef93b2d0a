# Ends every article that has no `cta` of its own.
title: See {name} at work
text: Tell us what you run, and we will show you how an incident would be found and contained.
actions:
  - label: Request a Demo
    form: cta-demo
