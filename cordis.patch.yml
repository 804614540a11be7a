- insert:
    - id: safety-trash
      name: dsh-safety-trash
