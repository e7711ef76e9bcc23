# conda brings Python, Node.js and NumPy; pip then brings what pyproject.toml lists.
name: crownbook
channels: [conda-forge]
dependencies:
  - python>=3.11
  - nodejs>=20
  - numpy>=2
  - pip
  - pip:
      - -e .[lab]
