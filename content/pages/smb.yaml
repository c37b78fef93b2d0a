path: /solutions/smb
name: SMB
title: Security for small and medium businesses
description: "{name} watches a small firm’s mail, laptops and server day and night, stops what it safely can, and asks you the rest in plain words."
blocks:
  - type: hero
    eyebrow: Small and medium business
    title: Security that keeps watch after you close for the day
    text: You have a business to run and, at best, one person for IT. {name} keeps watch on the mail, the laptops and the server in the back room.
    actions:
      - label: Request SMB Demo
        form: smb
        placement: hero
        text: You need no security background. Tell us how many people you are and who looks after your computers.
    layout: picture-left
    picture:
      type: premises
      title: A wholesaler
      detail: Saturday, 23:40
      cloud: Mail and accounts, in the cloud
      rooms:
        - name: Office
          device: laptop
          count: 3
          note: Asleep
        - name: Sales desk
          device: phone
          count: 4
          note: Mail only
        - name: Counter
          device: till
          count: 2
          note: Shut
        - name: Back room
          device: server
          count: 1
          note: Stranger signing in
          alarm: true

  - type: split
    eyebrow: The gap
    title: Your office is empty for most of the week
    text: Scanners try every address on the internet, whoever owns it. An intruder who gets in on Saturday night has until Monday to find your backups.
    claims: [protection, responseTime]
    pictureSize: large
    picture:
      type: opening-hours
      title: One week, hour by hour
      days: [Mon, Tue, Wed, Thu, Fri, Sat, Sun]
      open:
        days: 6
        from: 9
        until: 18
      breakIn:
        day: Sat
        hour: 23
      legend:
        open: hours with someone in
        closed: hours with nobody
        breakIn: The break-in

  - type: split
    eyebrow: When something happens
    title: You get a message in plain words
    text: There is no console to sit in front of. The urgent part is done first, and you are asked only what the software cannot know.
    points:
      - title: It takes the safe step itself
        text: Blocking a stranger or pausing an account can be undone, so neither waits for you to wake.
      - title: It leaves business calls to you
        text: Anything that could stop billing or lose work needs a yes from you, or from your IT provider.
      - title: It keeps the paperwork
        text: When a large customer or an insurer asks how you handle incidents, you have the record to show.
    pictureSize: small
    background: night
    picture:
      type: thread
      title: Messages
      status:
        label: Stopped
        signal: safe
      messages:
        - from: "{name}"
          time: Sat 23:43
          text: Someone guessed the password of the “support” account on your billing server. I cut them off and paused the account. No files were changed.
        - from: "{name}"
          time: Sat 23:43
          text: That server accepts remote desktop from anywhere. Does anyone still need it?
        - from: You
          time: Sun 08:15
          text: No. The billing vendor used it once, last year.
          reply: true
        - from: "{name}"
          time: Sun 08:15
          text: Closed. The counter will work as usual on Monday.

  - type: steps
    eyebrow: Setting up
    title: "{claim.deployment} {claim.deployment.label}"
    steps:
      - title: Connect your mail
        text: Your administrator approves access to mail and sign-in records.
      - title: Add the computers
        text: One installer for each laptop and server. Staff carry on working.
      - title: Say who to ask
        text: Name two people, and the machines that must never be switched off.

  - type: points
    title: Four precautions to take, even if you never call us
    text: They cost little, and no monitoring makes up for skipping them.
    layout: checklist
    background: tint
    points:
      - title: Use two-step sign-in
        text: Begin with mail, since every other password is reset through it.
      - title: Keep one backup unplugged
        text: Ransomware encrypts any drive that it can reach. Try a restore, too.
      - title: Close remote desktop
        text: If a vendor needs it, put it behind a VPN and open it for the day.
      - title: Ring before you pay
        text: Confirm any change of bank details on a number that you already had.

  - type: call-to-action
    title: Get set up before the next long weekend
    text: Tell us what you run. If an outside firm looks after your IT, bring them to the call.
    actions:
      - label: Get Started
        form: smb
        placement: cta-band
