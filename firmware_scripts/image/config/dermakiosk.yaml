# For rpi-image-gen; image.sh runs it. One root partition, since updates switch releases inside it.
device:
  layer: rpi4
  hostname: dermakiosk

image:
  layer: image-rpios
  name: dermakiosk
  boot_part_size: 200%
  root_part_size: 130%

# package_image.py compresses the image.
deploy:
  compression: none

layer:
  app: dermakiosk
