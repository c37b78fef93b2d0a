path: /404
title: Page Not Found
description: The address may be mistyped, or the page may have moved.
unlisted: true
blocks:
  - type: not-found
    eyebrow: "404"
    title: Page Not Found
    text: The address may be mistyped, or the page may have moved.
    actions:
      - label: Home
        href: /
      - label: Products
        href: /products
      - label: Solutions
        href: /solutions
      - label: Contact
        href: /contact
    pattern: not-found
    popular:
      title: Popular Pages
      links:
        - label: "{name} XDR"
          href: /products/{slug}xdr
        - label: AuraXP
          href: /products/auraxp
        - label: Product Tour
          href: /tour
        - label: Blog
          href: /blogs
        - label: About Us
          href: /about
      help:
        label: Still looking? Contact us
        href: /contact
