site_name: Decision Boundaries
site_description: A short course on how logistic regression divides its inputs into classes.
site_url: !ENV [SITE_URL, null]
copyright: Text and code are free to reuse (MIT No Attribution). Data sets keep their own licences.

nav:
  - Home: index.md
  - The shape of a boundary:
      - 1. From score to probability: lessons/probability.md
      - 2. The boundary is a line: lessons/line.md
      - 3. Distance and confidence: lessons/margins.md
      - 4. What no line can do: lessons/xor.md
      - 5. Bending the boundary: lessons/rings.md
  - Learning it from data:
      - 6. Why this curve, why this loss: lessons/likelihood.md
      - 7. Finding the boundary: lessons/training.md
      - 8. Too sure, too wiggly: lessons/overfitting.md
      - 9. Reading the weights: lessons/odds.md
      - 10. How sure is the boundary?: lessons/uncertainty.md
  - Deciding:
      - 11. Choosing where to cut: lessons/thresholds.md
      - 12. Every threshold at once: lessons/roc.md
      - 13. When one class is rare: lessons/rare-classes.md
  - In practice:
      - 14. A real diagnosis: lessons/real-data.md
      - 15. How good is it really?: lessons/evaluation.md
      - 16. A table with many columns: lessons/columns.md
      - 17. More than two classes: lessons/multiclass.md
  - Beyond the line:
      - 18. Other boundaries: lessons/other-models.md
      - 19. Features that are learnt: lessons/networks.md
  - Try it:
      - Playground: playground.md
  - Notebooks:
      - The breast-cancer study: notebooks/cancer-study.ipynb
      - In scikit-learn: notebooks/with-scikit-learn.ipynb
      - The capstone: notebooks/capstone.ipynb
      - The capstone, solved: notebooks/capstone-solution.ipynb
  - Take it with you:
      - Your work: work.md
      - Teaching: teaching.md
  - Look up:
      - Pitfalls: pitfalls.md
      - Notation and terms: notation.md
      - The library: reference.md
  - About: # search finds these by their titles only
      - Writing a lesson: contributing.md
      - Architecture: architecture.md
      - Speed and weight: benchmarks.md
      - Licences: licences.md

theme:
  name: material
  custom_dir: web/theme
  font: false # Material would fetch its fonts from another host
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features:
    - content.action.edit
    - navigation.footer
    - navigation.sections
  palette:
    primary: custom # web/src/site/theme.css has the colours
    accent: custom

extra:
  generator: false
  environment: !!python/module:lessonkit.scripts.environment

plugins:
  - lessonkit # before mkdocs-jupyter, to which it hands the notebooks
  - mkdocs-jupyter:
      include: ["*.ipynb"]
      ignore: ["*.md"]
      execute: true
      allow_errors: false
      no_prompt: true
      remove_tag_config:
        remove_input_tags: [setup]

markdown_extensions:
  - attr_list
  - def_list
  - footnotes:
      USE_DEFINITION_ORDER: false
  - sane_lists
  - smarty
  - tables
  - toc:
      permalink: true
      permalink_title: Link to this section
  - pymdownx.blocks.admonition:
      types: [note, warning]
  - pymdownx.blocks.details
  - pymdownx.highlight
  - pymdownx.magiclink
  - pymdownx.quotes:
      callouts: true
  - pymdownx.superfences
  - pymdownx.tilde:
      subscript: false

exclude_docs: |
  *.map
  /assets/javascripts/bundle.*
  /assets/javascripts/lunr/
  /assets/javascripts/workers/

watch:
  - snippets
  - web/src

# lessonkit makes these checks itself: it gives the line, and fails without --strict.
validation:
  nav:
    omitted_files: ignore
    not_found: ignore
  links:
    not_found: ignore
    anchors: ignore
    absolute_links: ignore
    unrecognized_links: ignore
