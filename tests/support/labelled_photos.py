"""Writes a small labelled dataset of synthetic lesions, for `train` and `evaluate`."""

from PIL import Image

from dermakiosk.demo.synthetic_lesions import SyntheticLesionParameters, render_lesion
from dermakiosk.lesion.classes import CLASSES


def write_labelled_dataset(directory, kind, splits):
    """Write one photo and mask of each class for each item of `splits`, with arbitrary labels."""
    directory.mkdir(parents=True)
    images = [
        Image.fromarray(render_lesion(SyntheticLesionParameters(seed=seed))).resize((480, 360))
        for seed in range(7)
    ]
    rows = ["image_id,dx,kind,split,age"]
    for index, split in enumerate(splits):
        for image, diagnosis in zip(images, CLASSES[kind], strict=False):
            name = f"{kind}{index}{diagnosis}"
            image.save(directory / f"{name}.jpg", quality=95 - index % 10)
            mask = image.convert("L").point(lambda level: 255 * (level < 130))
            mask.save(directory / f"{name}_mask.png")
            rows.append(f"{name},{diagnosis},{kind},{split},{30 + index}")
    (directory / "labels.csv").write_text("\n".join(rows))
    return directory
