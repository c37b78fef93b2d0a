path: /blogs
title: "Blog: detection, response and running a SOC"
name: Blog
description: Long reads for analysts and the people who buy their tools, with log lines, detection logic, playbooks and the sources behind them.
blocks:
  - type: blog-index
    eyebrow: Blog
    title: Notes from the SOC
    text: How attacks look in the logs and what to do next. Every article has a worked example to try on your own data.
    listing:
      featured: Featured
      viewAll: View All Articles
      more: All articles
      previous: Previous
      next: Next
    search:
      label: Search articles
      placeholder: A technique, a tool, an event ID
      tagsLabel: Filter by tag
      searching: Searching...
      none: No articles found
      oneArticle: 1 article found
      articles: "{count} articles found"
      onePage: 1 page found
      pages: "{count} pages found"
      corrected: Showing results for “{corrected}”, as nothing holds “{typed}”.
      empty: Try fewer words, another name for the same thing, or a different tag.
      clear: Clear search
      failed: Search could not be loaded
      failedHelp: Check your connection and try again. You can still browse the articles below.
      retry: Try again
  - type: subscribe
    title: Get threat alerts by email
    text: Our threat alerts tell you which technique is doing the rounds and which log will show it.
    form: subscribe
