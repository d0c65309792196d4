"""The encoders and hyperparameters of the classifier recipe."""

from dermakiosk.training.lesion.classifier import ClassifierConfig

TEACHER_CONFIGS = (
    ClassifierConfig(
        encoder_name="vit_base_patch14_dinov2.lvd142m",
        input_size=252,
        learning_rate=1e-4,
        drop_path_rate=0.15,
        layer_decay=0.8,
        ensemble_weight=0.5,
    ),
    ClassifierConfig(
        encoder_name="convnext_tiny.fb_in22k",
        input_size=288,
        learning_rate=2e-4,
        drop_path_rate=0.2,
        ensemble_weight=0.25,
    ),
    ClassifierConfig(
        encoder_name="tf_efficientnetv2_s.in21k",
        input_size=288,
        learning_rate=4e-4,
        drop_path_rate=0.2,
        ensemble_weight=0.25,
    ),
)
TRANSFORMER_STUDENT_CONFIG = ClassifierConfig(
    encoder_name="vit_small_patch14_dinov2.lvd142m",
    input_size=224,
    learning_rate=2e-4,
    drop_path_rate=0.05,
    layer_decay=0.85,
)
CONVOLUTIONAL_STUDENT_CONFIG = ClassifierConfig(
    encoder_name="efficientnet_b0.ra_in1k",
    input_size=288,
    learning_rate=2e-3,
    drop_path_rate=0.05,
    view_count=2,
)
MOBILE_CONFIG = ClassifierConfig(
    encoder_name="mobilenetv3_large_100.ra_in1k",
    input_size=224,
    learning_rate=5e-4,
    drop_path_rate=0.0,
    view_count=4,
)
STUDENT_CONFIGS = {
    "convolutional": CONVOLUTIONAL_STUDENT_CONFIG,
    "transformer": TRANSFORMER_STUDENT_CONFIG,
}
