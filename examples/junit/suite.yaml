version: 1
name: int-stack
title: A stack of numbers
files: [IntStack.java]
starter: starter
model: model
stages:
  - id: stack
    marks: 10
    unit: IntStackTest.java
    cases:
      growsAsNeeded: { hidden: true, weight: 4 }
