"""Choosing the model that gives search its meaning. The choice holds for all projects."""

from pathlib import Path

from stillroom.core.layout import stillroom_home
from stillroom.core.progress import Progress, no_progress
from stillroom.search.downloading import download_model
from stillroom.search.models import DEFAULT_MODEL, Model, choose_model, model_in


def install_model(name: str | None = None, progress: Progress = no_progress) -> Model:
    """Takes a folder or a name on Hugging Face. If it cannot be used, the last choice stands."""
    from stillroom.search.embedder import Embedder

    home = stillroom_home()
    # Never for the default, or a clone with a folder of that name would choose the model.
    if name and (folder := Path(name).expanduser()).is_dir():
        model = model_in(folder.resolve(), folder.resolve().name)
    else:
        name = name or DEFAULT_MODEL
        model = model_in(download_model(name, home, progress), name)
    Embedder(model)
    choose_model(home, model)
    return model


def stop_using_model() -> None:
    choose_model(stillroom_home(), None)
