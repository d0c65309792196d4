"""Builds thermal findings, captures and simulated recordings for tests."""

import functools
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from tests.support.factories import create_photo

from dermakiosk.clinic.thermal_examination import create_thermal_capture
from dermakiosk.devices.thermal.frame_layouts import Sensor, ThermalFrame
from dermakiosk.domain.thermal_capture import ThermalTest
from dermakiosk.lesion.answers import Answers
from dermakiosk.metrics import Estimate
from dermakiosk.thermal import OutlineKind
from dermakiosk.thermal.findings import RateMap, RecoveryCurves, ThermalFindings, ThermalPrediction
from dermakiosk.thermal.recording.aggregation import Recovery
from dermakiosk.thermal.recording.format import (
    FrameChunk,
    Outline,
    encode_frame_chunk,
    outline_chunk,
)
from dermakiosk.thermal.recording.recorder import Recorder
from dermakiosk.thermal.simulation.simulator import CAMERA_PROFILES, Scene, Simulation

SAMPLE_MASK = np.pad(np.ones((4, 4), bool), 6)
SMALL_SCENE = Scene(CAMERA_PROFILES["lepton2"], seed=1)


class SimulatedRecording(NamedTuple):
    simulation: Simulation
    recovery: Recovery
    chunks: list[bytes]


@functools.cache
def record_simulation(duration_s=90, **scene_fields):
    """Return a recording with the smallest camera. It is cached, so do not modify it."""
    simulation = Simulation(replace(SMALL_SCENE, **scene_fields))
    simulation.start_recovery()
    recorder, chunks = Recorder(simulation.camera(speed=None)), []
    recorder.record(chunks.append, duration_s)
    with recorder:
        return SimulatedRecording(simulation, recorder.result(), chunks)


def create_thermal_prediction(refer=True):
    estimate = Estimate(0.8, 0.7, 0.9)
    return ThermalPrediction(
        refer=refer,
        score=0.5,
        threshold=0.0,
        accuracy=estimate,
        sensitivity=estimate,
        specificity=estimate,
        patients=44,
        simulated=True,
        model_checksum="abcdef",
    )


def create_thermal_findings(**fields):
    findings = ThermalFindings(
        camera="Made up",
        simulated=True,
        curves=RecoveryCurves((0, 30, 90), (22, 29, 32), (22, 28, 31.5)),
        rate_map=RateMap(0, 0, 0.03 + 0.01 * SAMPLE_MASK, SAMPLE_MASK),
        initial_celsius=22.0,
        selection_margin=0.01,
        lesion_pixels=16,
        skin_pixels=40,
        moved_pixels=0.5,
        features={"distance": 1.0},
        warnings=(),
        verdict=create_thermal_prediction(),
    )
    return replace(findings, **fields)


def create_sample_thermal_capture(recording, **findings_fields):
    """Write one frame to the attachment `recording`, and return its capture, with a "Refer"."""
    frame = ThermalFrame(0.0, (29_500 + 100 * SAMPLE_MASK).astype(np.uint16))
    recording.write(encode_frame_chunk(FrameChunk(Sensor("Made up", 16, 16, 100), True, [frame])))
    for kind in OutlineKind:
        recording.write(outline_chunk(Outline(kind, SAMPLE_MASK)))
    test = ThermalTest(
        photo=create_photo(),
        outlines=dict.fromkeys(OutlineKind, ((0.3, 0.3), (0.7, 0.3), (0.5, 0.7))),
        recording=recording,
        findings=create_thermal_findings(**findings_fields),
    )
    return create_thermal_capture(test, Answers())
