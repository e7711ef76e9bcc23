name: crownbook
channels: [conda-forge]
dependencies:
  - python>=3.11
  - nodejs>=20
  - pip
  - anywidget>=0.11,<0.12
  - filelock
  - ipykernel
  - ipywidgets>=8.1.9,<8.2
  - jupyter-book>=1.0.4,<2
  - jupyterlab>=4.2
  - nodeenv
  - numpy>=2
  - platformdirs
  - plotly>=7.3,<8
  - voila>=0.5.13,<0.6
  - pip:
      - -e .
