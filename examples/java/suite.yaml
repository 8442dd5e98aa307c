# yaml-language-server: $schema=../../dist/suite.schema.json
#
# Calculator. Each line of standard input is an expression in reverse Polish notation, such as "3 4 + 2 *".
#   Stage 1: print its value. The operators are +, -, * and /.
#   Stage 2: print "Error" for a line that has too few operands, leaves several, or divides by zero.
version: 1
name: calculator
title: Calculator
files: [Calculator.java]
starter: starter
model: model/Calculator.java
# 14, 14.0 and 14.000 are all right.
compare: { tolerance: 0.001 }

stages:
  - id: 01
    title: Arithmetic
    marks: 6
    tests:
      - id: sum-and-product
        stdin: 3 4 + 2 *
        stdout: 14
      - id: order-of-operands
        stdin: |
          10 4 -
          1 8 /
        hint: The first number that you pop is the right-hand operand.
      - id: negative-numbers
        hidden: true
        stdin: -2.5 4 * -3 /

  - id: 02
    title: Mistakes
    marks: 4
    tests:
      - id: too-few-operands
        stdin: |
          1 +
          1 1 +
        hint: Carry on with the next line, and with an empty stack.
      - id: other-mistakes
        hidden: true
        stdin: |
          1 2 3 +
          5 0 /
