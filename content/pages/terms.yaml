path: /terms-of-service
title: Terms of Service
description: "The terms for using the {name} website: what you may do with its content, what its forms and figures commit us to, and how these terms change."
blocks:
  - type: legal
    title: Terms of Service
    lead: The rules for using this website. Buying or trying a product takes a separate, signed agreement.
    dated: terms
    summary:
      - title: You may
        text: Read, print, quote and link to the site
      - title: You may not
        text: Disrupt it, or send forms as someone else
      - title: A form
        text: Commits neither of us to a purchase
      - title: Changes
        text: 30 days’ notice of material ones
    sections:
      - id: agreement
        title: Agreeing to these terms
        parts:
          - text: These terms are between you and {name} (“we”). By using this website you accept them. If you act for an organisation, you confirm that you may accept them on its behalf. You must be at least 16 years old to send a form.
      - id: service
        title: What the site is
        parts:
          - text: The site describes {name} XDR, AuraXP and Ishwar, publishes articles, and lets you write to us, subscribe or apply. It is free to use and has no accounts.
          - text: It gives no access to the products and does not monitor or protect your systems. Its forms are no place to report an attack in progress. Where you have a product or partner agreement with us, that agreement prevails over these terms.
      - id: use
        title: Acceptable use
        parts:
          - text: "When using the site, do not:"
          - list:
              - Send a form in another person’s name, or subscribe an address that is not yours.
              - Upload malware, or anything unlawful or that you have no right to share.
              - Flood the site, or work round its limits on how often forms may be sent.
              - Try to reach data or systems that are not meant for the public.
          - text: We may refuse or hold submissions, and block traffic, that break these rules. If you come across a security flaw, we want to hear of it.
          - links:
              - label: How to report a vulnerability
                href: /trust#report
      - id: submissions
        title: What you send us
        parts:
          - text: Your message and your resume remain yours. You allow us to store, copy and read them in order to deal with your request. Please make sure that they are accurate.
          - text: Sending a form creates no order, partnership or offer of employment. You can leave a mailing list at any time.
          - links:
              - label: How we handle personal data
                href: /privacy-policy
      - id: content
        title: Our content
        parts:
          - text: The text, drawings, product names and logo belong to us or our licensors. You may link to any page, quote short passages with credit, and print or share the data sheet and checklist, unaltered, to evaluate our products. Other reuse needs our written permission. Other companies’ names and marks belong to their owners.
      - id: figures
        title: Figures, simulations and advice
        parts:
          - list:
              - Performance figures are our own claims. Your results will depend on your systems and how you set up the products.
              - The product tour is a simulation, and drawings of the products are illustrations. Anything labelled as a sample describes no real person or customer.
              - The calculator works from the numbers that you give it. Its result is an estimate, and is neither a quotation nor a promise of savings.
              - Articles are general information as of their date. Take professional advice on your own legal and security duties.
      - id: links
        title: Other sites
        parts:
          - text: Some links lead to sites that others run, such as a cited source, a profile or a booking page. Their terms and privacy practices apply there, and we are not responsible for them.
      - id: liability
        title: Warranty and liability
        parts:
          - text: We provide the site as it is, without a warranty that it is complete, free of errors or always available, and we may change or withdraw any part of it.
          - text: As far as the law allows, we are not liable for indirect or consequential loss, or for lost profit or data, arising from your use of the site or reliance on it. Nothing here limits liability for fraud, or any liability or right that cannot lawfully be limited.
      - id: changes
        title: Changes to these terms
        parts:
          - text: We will give at least 30 days’ notice on this page before a material change takes effect. Smaller corrections apply when published. Using the site after a change takes effect means that you accept it.
      - id: law
        title: Governing law and contact
        parts:
          - text: "These terms are governed by the laws of India, and disputes go to the courts of {firstCity}. If a court sets one term aside, the others stand. Send questions about them to:"
          - links:
              - label: "{email.sales}"
                href: mailto:{email.sales}
