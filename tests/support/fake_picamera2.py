"""A picamera2 driver with the sensor modes of Camera Module 3 (IMX708)."""

import cv2

SENSOR_RESOLUTION = (4608, 2592)
SENSOR_CROPS = {
    (1536, 864): (768, 432, 3072, 1728),
    (2304, 1296): (0, 0, 4608, 2592),
    (4608, 2592): (0, 0, 4608, 2592),
}
"""Each mode's size, and the (x, y, width, height) of the sensor area that it reads."""
CSI_CAMERA = {"Id": "/base/soc/i2c0mux/i2c@1/imx708@1a", "Model": "imx708"}
USB_CAMERA = {"Id": "/base/scb/pcie@7d500000/pci@0,0/usb@0,0-1.3:1.0", "Model": "PureThermal"}


class FakePicamera2Driver:
    """Stands for the class `Picamera2`. `cameras` are in libcamera's order."""

    def __init__(self, scene, cameras=(CSI_CAMERA,), has_autofocus=True):
        self._scene, self._cameras, self._has_autofocus = scene, cameras, has_autofocus
        self.opened_camera = None

    def global_camera_info(self):
        infos = [{**camera, "Num": number} for number, camera in enumerate(self._cameras)]
        return sorted(infos, key=lambda info: "/usb" in info["Id"])

    def __call__(self, index):
        model = self.global_camera_info()[index]["Model"]
        self.opened_camera = FakePicamera2(self._scene, model, self._has_autofocus)
        return self.opened_camera


class FakePicamera2:
    """`scene` is an RGB image of any size that fills the whole sensor."""

    sensor_resolution = SENSOR_RESOLUTION

    def __init__(self, scene, model, has_autofocus):
        self._scene, self.model = scene, model
        self.camera_controls = {"AfMode": (0, 2, 0)} if has_autofocus else {}
        self.autofocus_count = 0

    def create_preview_configuration(self, main, raw=None):
        return {"main": main, "raw": raw or main}

    def create_still_configuration(self, main):
        return self.create_preview_configuration({"size": SENSOR_RESOLUTION, **main})

    def configure(self, configuration):
        self._configuration = configuration

    def set_controls(self, controls):
        if not self.camera_controls:
            raise RuntimeError("Control AfMode is not advertised by libcamera")

    def autofocus_cycle(self, wait):
        self.set_controls({"AfMode": 1})
        self.autofocus_count += 1

    def capture_array(self, wait):
        return self.switch_mode_and_capture_array(self._configuration, wait)

    def switch_mode_and_capture_array(self, configuration, wait):
        """Uses the smallest mode that is at least as wide as the raw stream."""
        mode = min(size for size in SENSOR_CROPS if size[0] >= configuration["raw"]["size"][0])
        scale = self._scene.shape[1] / SENSOR_RESOLUTION[0]
        x, y, width, height = (round(length * scale) for length in SENSOR_CROPS[mode])
        rgb = cv2.resize(self._scene[y : y + height, x : x + width], configuration["main"]["size"])
        return rgb if configuration["main"]["format"] == "BGR888" else rgb[..., ::-1].copy()

    def start(self):
        pass

    def close(self):
        pass
