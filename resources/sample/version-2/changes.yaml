# What version 2 changes. The Markdown files beside this one replace the text of single topics.
removed_topics: [samples]
hands_off: false
