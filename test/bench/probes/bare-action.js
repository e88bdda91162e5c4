// The least that an action with a check run must do: load the toolkit, and send one request.
import { getInput, info } from '@actions/core';
import { context, getOctokit } from '@actions/github';

// Octokit would fall back to the real GitHub.
const baseUrl = new URL(process.env.GITHUB_API_URL).origin;
const { rest } = getOctokit(getInput('token'), { baseUrl });
const { data } = await rest.checks.create({ ...context.repo, name: 'bare', head_sha: context.sha });
info(`Made check run ${data.id}`);
