path: /trust
name: Trust
title: "Trust: certifications, your data and disclosure"
description: "{name}’s certifications, where the details you type into this site go, how to use your privacy rights, and how to report a vulnerability to us."
blocks:
  - type: hero
    eyebrow: Trust
    title: Our certificates, your data and how to report a flaw
    text: A security vendor’s website is the first of its systems that you can inspect. This page says what ours does, so you can hold it to that.
    actions:
      - label: See Where Your Data Goes
        href: "#data"
      - label: Report a Vulnerability
        href: "#report"
    pattern: trust
    picture:
      type: note
      layout: answers
      title: Open your browser’s developer tools
      caption: What you should find on any page of this site
      lines:
        - title: Cookies
          text: None
          withAnalytics: None, until you allow {trackers}
        - title: Requests to other sites
          text: None
          withAnalytics: None, until you allow {trackers}
        - title: Content security policy
          text: Refuses unlisted scripts
        - title: Framing by other sites
          text: Refused
        - title: Camera, microphone, location
          text: Switched off

  - type: credentials
    eyebrow: Certifications
    title: Our certificates, and how to check them
    text: A certificate covers named systems and sites for a fixed term. Ask any vendor, including us, for its scope and expiry date, then check the number with the body that issued it.
    link:
      label: Ask for our certificate
      href: /contact?topic=Certificates+and+security+review
    show: certifications

  - type: product-answers
    topic: data
    eyebrow: Data and AI
    title: What the product does with your logs
    background: tint
    anchor: product-data
  - type: split
    eyebrow: Your data
    title: What happens when you press Submit
    text: This covers the website. What our products process for a customer is set out in that customer’s agreement.
    points:
      - title: No IP address on your record
        text: We use your IP address for a minute, to limit floods of forms. It is not saved with what you sent.
      - title: Page counts are anonymous
        text: We keep a daily total for each page, campaign and source, with nothing to say whose view it was.
      - title: No details in the logs
        text: The server notes that a request arrived, under a random number. What you typed stays out.
    layout: picture-below
    background: night
    anchor: data
    picture:
      type: tree
      layout: across
      title: Where a form’s details go
      caption: Illustration. A copy goes only to those systems that we have connected.
      boxes:
        - title: Your browser
          text: Sends what you typed, the page you were on and how your visit began.
          branches:
            - title: Our database
              text: Saves it with the privacy wording you saw, before you are told that it worked. Usually keeps it for {retentionDays} days.
              filled: true
              branches:
                - title: Our CRM
                  text: Your details and message. Of a resume, only the file’s name.
                - title: Our mailboxes
                  text: Sales gets enquiries. Recruiting gets applications, with the file.
                - title: Our internal tools
                  text: A signed notice with your details, so the right person hears.

  - type: links
    eyebrow: Privacy rights
    title: See, correct or erase your data by email
    text: Write to {email.privacy} from the address that you gave us, because that is how we find your records. We respond within 30 days.
    link:
      label: All your rights, and how to complain
      href: /privacy-policy#rights
    anchor: rights
    links:
      - label: See my data
        href: mailto:{email.privacy}?subject=Access%20request
        text: What we hold, why, and who else has had it.
      - label: Correct my data
        href: mailto:{email.privacy}?subject=Correction%20request
        text: Tell us what is wrong or out of date.
      - label: Withdraw my consent
        href: mailto:{email.privacy}?subject=Withdrawal%20of%20consent
        text: We stop using your details and stop writing to you.
      - label: Erase my data
        href: mailto:{email.privacy}?subject=Erasure%20request
        text: Requests, files and subscriptions, and the copies we passed on.

  - type: points
    eyebrow: Report a vulnerability
    title: Found a flaw? Tell us first
    text: Write to {email.security} about this site or any of our products. Please keep it out of the contact form, which goes to sales.
    actions:
      - label: Email the Security Team
        href: mailto:{email.security}
      - label: Read security.txt
        href: /.well-known/security.txt
    layout: numbered
    background: tint
    anchor: report
    points:
      - title: Stop at proof
        text: Use your own data. If you reach someone else’s, go no further and keep no copy. Do not flood the site or deceive our staff.
      - title: Show us how to repeat it
        text: Give the address or product version, the steps, what you saw and what an attacker could do with it.
      - title: Agree a date with us
        text: Give us time to mend it before you publish, and say whether you would like to be named.
