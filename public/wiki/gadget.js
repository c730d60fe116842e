// MediaWiki:Gadget-Farlook.js. In ES5, which is all that MediaWiki 1.39 accepts in a gadget.
/* global mw */
mw.hook("wikipage.content").add(function ($content) {
  // An article without a card asks nothing of Farlook's host.
  if ($content.find(".farlook").length > 0) mw.loader.load("https://farlook.example/embed.js");
});
