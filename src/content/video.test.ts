import { expect, test } from 'vitest';
import { videoAddress, videoIn } from './video';

const id = 'Fix_ture-01';
const watch = `https://www.youtube.com/watch?v=${id}`;

test.each([
  watch,
  `  http://youtube.com/watch?feature=share&v=${id}&list=PL1&index=2\n`,
  `www.youtube.com/watch?v=${id}`,
  `HTTPS://WWW.YOUTUBE.COM/watch?v=${id}`,
  `https://m.youtube.com/watch?app=desktop&amp;v=${id}`,
  `https://music.youtube.com/watch?v=${id}`,
  `youtu.be/${id}?si=abc`,
  `https://youtube.com/shorts/${id}?feature=share`,
  `https://www.youtube.com/live/${id}/`,
  `https://www.youtube.com/v/${id}`,
  `https://studio.youtube.com/video/${id}/edit`,
  `//www.youtube-nocookie.com/embed/${id}`,
  `<iframe width="560" src="https://www.youtube.com/embed/${id}?si=a" allowfullscreen></iframe>`,
  `Watch "Our talk" on YouTube https://youtu.be/${id}.`,
  `<https://youtu.be/${id}>`,
  `https://www.google.com/url?sa=t&url=${encodeURIComponent(watch)}&usg=a`,
  `https://ind01.safelinks.protection.outlook.com/?url=${encodeURIComponent(watch)}&data=05`,
])('%s is the YouTube video', (copied) =>
  expect(videoIn(copied)).toEqual({
    service: 'YouTube',
    page: watch,
    player: `https://www.youtube-nocookie.com/embed/${id}?autoplay=1&rel=0`,
  }),
);

test.each(['?t=90', '?t=90s', '?t=1m30s', '#t=1m30s', '?start=90', '#t=1:30'])('%s starts it late', (time) => {
  expect(videoIn(`https://youtu.be/${id}${time}`).player).toMatch(/&start=90$/);
  expect(videoIn(`https://vimeo.com/1234${time}`).player).toMatch(/#t=90s$/);
});

test.each([
  ['vimeo.com/1234?share=copy', ''],
  ['https://vimeo.com/channels/staffpicks/1234', ''],
  ['https://vimeo.com/groups/55/videos/1234', ''],
  ['https://vimeo.com/showcase/55/video/1234', ''],
  ['https://vimeo.com/manage/videos/1234/ab12cd34ef', 'h=ab12cd34ef&'],
  ['https://vimeo.com/1234/ab12cd34ef?share=copy', 'h=ab12cd34ef&'],
  ['<div><iframe src="https://player.vimeo.com/video/1234?badge=0&amp;h=ab12cd34ef"></iframe></div>', 'h=ab12cd34ef&'],
])('%s is the Vimeo video', (copied, key) =>
  expect(videoIn(copied).player).toBe(`https://player.vimeo.com/video/1234?${key}autoplay=1&dnt=1`),
);

test.each([
  '',
  id,
  'https://www.youtube.com/@example',
  'https://www.youtube.com/playlist?list=PL1',
  'https://www.youtube.com/embed/videoseries?list=PL1',
  `${watch}x`,
  'https://youtu.be/cut',
  'https://vimeo.com/showcase/55',
  'https://vimeo.com/user1234',
  `https://notyoutube.com/watch?v=${id}`,
  `https://youtube.com.example.org/watch?v=${id}`,
  'https://example.org/talk.mp4',
])('"%s" is refused, with the remedy', (copied) =>
  expect(videoAddress.safeParse(copied).error.issues[0].message).toContain('Press Share'),
);
