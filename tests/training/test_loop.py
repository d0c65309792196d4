import numpy as np
import pytest
import torch
from torch import nn

from dermakiosk.training.checkpoints import TrainingProgress
from dermakiosk.training.loop import Schedule, train_network


def train_linear_model(checkpoint_path, interrupt_at=None):
    """Return the trained weight, and the number of steps that this call ran."""
    torch.manual_seed(0)
    network, calls = nn.Linear(3, 1), []

    def sample_batch(rng):
        return (rng.random((8, 3), np.float32),)

    def compute_loss(batch):
        calls.append(None)
        if len(calls) == interrupt_at:
            raise KeyboardInterrupt
        return (network(*batch) - 1).square().mean()

    groups = [{"params": network.parameters(), "lr": 0.01}]
    train_network(network, groups, sample_batch, compute_loss, Schedule(80), checkpoint_path)
    return network.weight, len(calls)


def test_interrupted_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr("dermakiosk.training.loop.CHECKPOINT_INTERVAL_S", 0)
    with pytest.raises(KeyboardInterrupt):
        train_linear_model(tmp_path / "interrupted/network.pt", interrupt_at=65)
    weight, step_count = train_linear_model(tmp_path / "interrupted/network.pt")
    assert step_count == 16
    assert torch.equal(weight, train_linear_model(tmp_path / "complete/network.pt")[0])


def test_finished_run_returns_its_weights_without_training(tmp_path):
    expected, _ = train_linear_model(tmp_path / "network.pt")
    weight, step_count = train_linear_model(tmp_path / "network.pt")
    assert step_count == 0
    assert torch.equal(weight, expected)


def test_time_limit_compresses_the_schedule():
    schedule = Schedule(10_000, time_limit_s=100)
    assert schedule.get_rate_factor(TrainingProgress(200, 70)) == pytest.approx(0.5)
