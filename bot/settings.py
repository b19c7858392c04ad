"""What an operator sets, in the environment or in a `.env` file."""

from pathlib import Path
from typing import Literal

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    discord_token: SecretStr = SecretStr("")
    polemos_database: Path = Field(
        default_factory=lambda: user_data_path("polemos", appauthor=False) / "polemos.db"
    )
    polemos_daily_backups: int = Field(default=7, ge=0, le=1000)
    polemos_log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    polemos_health_port: int | None = Field(default=None, ge=1, le=65535)
    polemos_health_host: str = "127.0.0.1"

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value().strip()

    @field_validator("polemos_log_level", mode="before")
    @classmethod
    def _in_any_case(cls, level: str) -> str:
        return level.strip().upper()

    @field_validator("polemos_database")
    @classmethod
    def _from_home(cls, path: Path) -> Path:
        return path.expanduser()
