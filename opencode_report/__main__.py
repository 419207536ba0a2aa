from opencode_report.cli import main

if __name__ == "__main__":
    main(prog_name="opencode-report")
