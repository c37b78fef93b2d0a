path: /partners/technology
name: Technology
title: Technology partners
description: "Connect your product to {name}: send signals that join an incident, or accept actions that end one. See what a good integration needs."
blocks:
  - type: hero
    eyebrow: Technology partners
    title: Connect your product to our detection and response
    text: A door reader, a database proxy or a backup server each sees something that no other tool does. Send those events to {name}, and let it ask your product to act.
    actions:
      - label: Explore Integration
        href: /contact?topic=technology-integration
    picture:
      type: exchange
      title: A backup product, connected
      caption: Illustration with sample data. It is not an API reference.
      signal:
        title: You send a signal
        fields:
          - name: at
            value: 2025-03-08T01:12:44Z
          - name: actor
            value: svc-backup
          - name: event
            value: retention.shortened
          - name: target
            value: vault-02
      finding: The same account ran a network scan an hour ago. Someone is preparing to delete the backups.
      action:
        title: We ask for an action
        fields:
          - name: id
            value: act-7731
          - name: action
            value: vault.lock
          - name: target
            value: vault-02
          - name: undo
            value: vault.unlock

  - type: panels
    eyebrow: Before we talk
    title: What makes an integration worth having
    text: Either direction is useful alone. Check your present API against these and you will know most of the work.
    layout: exchange
    panels:
      - title: To send signals
        points:
          - title: An identifier that other tools share
            text: An account, host or address lets us join your event to the rest. An internal row number does not.
          - title: The time it happened
            text: With its time zone, and apart from the time of sending, so that we can put events in order.
          - title: A way to catch up
            text: After an outage we need to resume from the last event, with no gap.
      - title: To accept actions
        points:
          - title: Safe to repeat
            text: A request that arrives twice, because a reply was lost, must take effect once.
          - title: A way to undo it
            text: Customers are readier to automate an action that can be undone. If yours cannot be, say so.
          - title: A narrow credential
            text: The key that locks a vault should be unable to read it or delete it.

  - type: call-to-action
    title: Start with one event and one action
    text: Send us a link to your API documentation and an attack that the two products would catch together.
    actions:
      - label: Explore Integration
        href: /contact?topic=technology-integration
