import shutil

import pytest

from stillroom.core.errors import CancelledError, NotFoundError, StillroomError
from stillroom.core.layout import stillroom_home
from stillroom.search.embedder import Embedder
from stillroom.search.models import chosen_model, model_in
from stillroom.workspace.search.embedding_model import install_model


@pytest.fixture(scope="module")
def embedder(model_folder):
    return Embedder(model_in(model_folder, "default"))


@pytest.mark.parametrize(
    ("text", "is_known"),
    [
        ("how to retry a failed upload", True),
        ("parseHttpDate at the café", True),
        ("数据库事务", False),
        ("用 pnpm 安装依赖", False),
        ("как повторить загрузку", False),
        ("fehlgeschlagene Übertragung wiederholen", False),
        ("como guardar los datos de la base", False),
        ("keep the traceback when rethrowing", True),
        ("login", True),
        ("xqzvjk wplmnb", False),
        ("🙂 42", False),
    ],
)
def test_a_model_tells_which_queries_it_can_read(embedder, text, is_known):
    assert embedder.fluency.knows_words_of(text) == is_known


@pytest.mark.parametrize("file", ["tokenizer.json", "onnx/model_quantized.onnx"])
@pytest.mark.parametrize("content", [None, b"rubbish"], ids=["missing", "damaged"])
def test_an_unusable_folder_leaves_the_last_choice(model_folder, tmp_path, file, content):
    good = install_model(str(model_folder))
    copy = shutil.copytree(model_folder, tmp_path / "other")
    (copy / file).unlink()
    if content:
        (copy / file).write_bytes(content)
    with pytest.raises(StillroomError, match="embedding model"):
        install_model(str(copy))
    assert chosen_model(stillroom_home()) == good


def test_a_download_reports_its_progress_and_can_be_cancelled():
    def cancel_once_begun(stage, done, total):
        if done:
            assert done < total / 10
            raise CancelledError

    with pytest.raises(CancelledError):
        install_model(progress=cancel_once_begun)
    assert chosen_model(stillroom_home()) is None


def test_a_mistyped_folder_is_named(tmp_path):
    with pytest.raises(NotFoundError, match="neither a folder nor"):
        install_model(str(tmp_path / "missing"))
