# PyInstaller's recipe for the bundle. Run packaging/bundle, which also checks the licences.
import sys

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, copy_metadata

sys.path.insert(0, SPECPATH)
import contents
import notices

analysis = Analysis(
    [f"{SPECPATH}/entry.py"],
    pathex=[str(contents.CHECKOUT / folder) for folder in ("desktop", "widgets_sandbox")],
    hiddenimports=contents.hidden_modules(),
    excludes=contents.EXCLUDED_MODULES,
    binaries=collect_dynamic_libs("sqlite_vec", search_patterns=["vec0.*"]),
    datas=[
        *contents.data_files(),
        *collect_data_files("genai_prices"),
        # Libraries read their own versions, and keyring finds its back ends there.
        *(each for name in notices.requirements() for each in copy_metadata(name)),
    ],
)
scripts = [each for each in analysis.scripts if each[0] not in contents.SKIPPED_START_UP_HOOKS]
files = [each for each in analysis.binaries + analysis.datas if contents.is_wanted(*each[:2])]
program = EXE(PYZ(analysis.pure), scripts, exclude_binaries=True, name="stillroom", upx=False)
folder = COLLECT(program, files, name="stillroom", upx=False)
notices.write(folder.name, [source for _, source, _ in files if contents.is_system_library(source)])
