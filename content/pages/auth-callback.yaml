path: /auth/callback
name: Signing in
title: Completing authentication...
description: You'll be redirected shortly.
unlisted: true
blocks:
  - type: send-home
    title: Completing authentication...
    text: You'll be redirected shortly.
    link: Continue to the home page
