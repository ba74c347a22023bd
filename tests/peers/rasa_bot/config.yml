recipe: default.v1
assistant_id: tables
language: en
pipeline:
  - name: KeywordIntentClassifier
policies:
  - name: RulePolicy
